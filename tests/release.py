"""The release that the sources now give. Each worker builds it once."""

from functools import cache

from tools.site.builder import fetched_files, site_contents

release_files = cache(fetched_files)


@cache
def release_contents():
    return site_contents(release_files())
