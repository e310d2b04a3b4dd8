"""The shell in `.ci/run` and in the Pages workflow, with stubs for every command that acts."""

import re
import shutil
import subprocess
import textwrap

import pytest

from tools.paths import ROOT

PROGRAMS = {"chromium", "firefox-esr", "WebKitWebDriver", "Xvfb", "nginx", "openssl"}
FONTS = {"Noto Sans", "Roboto"}
BROWSERS = {"chromium", "chromium-headless-shell", "firefox-esr"}
OTHER_PACKAGES = {"webkit2gtk-driver", "xvfb", "nginx-light", "openssl"}
FONT_PACKAGES = {"fontconfig", "fonts-noto-core", "fonts-roboto-unhinted"}
CHECKS = "python3 build.py test in firefox webkit and pip"


class Machine:
    """A PATH that holds only stubs, which note how they were called, and a few text tools."""

    def __init__(self, folder):
        self.folder = folder
        self.log = folder / "log"
        self.log.touch()
        for name in ["bin", "sbin", ".ci"]:
            (folder / name).mkdir()
        for name in ["dirname", "env", "grep"]:
            (folder / "bin" / name).symlink_to(shutil.which(name))

    def stub(self, name, body="", place="bin"):
        path = self.folder / place / name
        path.write_text(f'#!/bin/sh\necho "{name} $*" >>"{self.log}"\n{body}\n')
        path.chmod(0o755)

    def remove(self, *names):
        for name in names:
            (self.folder / "bin" / name).unlink()

    def run(self, *command, **variables):
        env = {"PATH": str(self.folder / "bin"), **variables}
        return subprocess.run(command, env=env, capture_output=True, text=True, check=False)

    def calls(self, start):
        return [line for line in self.log.read_text().splitlines() if line.startswith(start)]


class TestRun:
    @pytest.fixture
    def machine(self, tmp_path):
        """Debian with everything installed, as root."""
        machine = Machine(tmp_path)
        for name in [*PROGRAMS, "apt-get", "invoke-rc.d", "update-rc.d"]:
            machine.stub(name)
        machine.stub("id", "echo 0")
        machine.stub("python3", 'echo "python3 $* in $YAHTZEE_ENGINES${YAHTZEE_INSTALL:+ and pip}"')
        self.set_fonts(machine, FONTS)
        self.set_system(machine, "debian", BROWSERS | OTHER_PACKAGES | FONT_PACKAGES)
        return machine

    def set_fonts(self, machine, families):
        machine.stub("fc-list", f'case "|{"|".join(families)}|" in *"|$2|"*) ;; *) exit 1 ;; esac')

    def set_system(self, machine, name, packages):
        (machine.folder / "os-release").write_text(f"ID={name}\n")
        offer = f'{"|".join(packages)}) echo "  Candidate: 1.0" ;; *) echo "  Candidate: (none)"'
        machine.stub("apt-cache", f'case "$2" in {offer} ;; esac')

    def make_ubuntu(self, machine):
        self.set_system(machine, "ubuntu", {"libnss3", *OTHER_PACKAGES, *FONT_PACKAGES})
        machine.remove("chromium", "firefox-esr")

    def run(self, machine, **variables):
        script = (ROOT / ".ci" / "run").read_text()
        script = script.replace("/usr/sbin", str(machine.folder / "sbin"))
        script = script.replace("/etc/os-release", str(machine.folder / "os-release"))
        (machine.folder / ".ci" / "run").write_text(script)
        return machine.run("/bin/sh", machine.folder / ".ci" / "run", **variables)

    def installed(self, machine):
        words = " ".join(machine.calls("apt-get install")).split()
        return {word for word in words if word[0] != "-"} - {"apt-get", "install"}

    def test_with_everything_there_it_only_runs_the_checks_and_gives_their_status(self, machine):
        machine.stub(
            "python3", 'echo "python3 $* in $YAHTZEE_ENGINES${YAHTZEE_INSTALL:+ and pip}"; exit 7'
        )
        result = self.run(machine)
        assert (result.returncode, result.stdout.strip()) == (7, CHECKS)
        assert machine.calls("apt") == []

    def test_a_bare_debian_gets_everything(self, machine):
        machine.remove(*PROGRAMS, "fc-list")
        assert CHECKS in self.run(machine).stdout
        assert self.installed(machine) == BROWSERS | OTHER_PACKAGES | FONT_PACKAGES

    def test_a_font_is_installed_though_no_browser_is_missing(self, machine):
        self.set_fonts(machine, {"Noto Sans"})
        assert CHECKS in self.run(machine).stdout
        assert self.installed(machine) == {"fonts-roboto-unhinted"}

    def test_a_browser_named_by_the_chrome_variable_is_enough(self, machine):
        machine.remove("chromium")
        assert CHECKS in self.run(machine, CHROME="/opt/chrome").stdout
        assert machine.calls("apt") == []

    @pytest.mark.parametrize("status", [0, 100])
    def test_a_new_nginx_is_stopped_for_good_even_if_apt_fails(self, machine, status):
        machine.remove("nginx")
        machine.stub("apt-get", f'[ "$1" = update ] || exit {status}')
        result = self.run(machine)
        assert machine.calls(("apt-get install", "invoke-rc.d", "update-rc.d"))[1:] == [
            "invoke-rc.d nginx stop",
            "update-rc.d nginx disable",
        ]
        assert (CHECKS in result.stdout) == (status == 0)
        assert ("could not install: nginx-light" in result.stderr) == (status != 0)

    def test_an_nginx_that_was_there_is_left_alone_even_off_the_path(self, machine):
        machine.remove("nginx", "openssl")
        machine.stub("nginx", place="sbin")
        assert CHECKS in self.run(machine).stdout
        assert self.installed(machine) == {"openssl"}
        assert machine.calls(("invoke-rc.d", "update-rc.d")) == []

    def test_githubs_runner_gets_webkit_through_sudo(self, machine):
        self.make_ubuntu(machine)
        machine.remove("WebKitWebDriver")
        machine.stub("google-chrome")
        machine.stub("firefox")
        machine.stub("id", "echo 1001")
        machine.stub("sudo", 'exec "$@"')
        assert CHECKS in self.run(machine).stdout
        assert self.installed(machine) == {"webkit2gtk-driver"}
        assert len(machine.calls("sudo")) == len(machine.calls("apt-get"))

    def test_ubuntu_leaves_chromium_to_playwright(self, machine):
        self.make_ubuntu(machine)
        machine.stub("firefox")
        machine.stub("dpkg-query", "exit 1")
        assert CHECKS in self.run(machine).stdout
        assert self.installed(machine) == {"libnss3"}

    @pytest.mark.parametrize("placeholder", [False, True])
    def test_ubuntu_without_firefox_gets_the_rest_and_is_told_what_to_do(
        self, machine, placeholder
    ):
        self.make_ubuntu(machine)
        machine.remove("Xvfb")
        machine.stub("google-chrome")
        if placeholder:
            machine.stub("firefox", "echo 'requires the firefox snap' >&2; exit 1")
        result = self.run(machine)
        assert self.installed(machine) == {"xvfb"}
        assert result.returncode == 1
        assert re.search("Firefox.*Mozilla", result.stderr)
        assert machine.calls("python3") == []

    @pytest.mark.parametrize(("user", "absent"), [(0, ["apt-get"]), (1000, [])])
    def test_without_apt_or_the_right_to_use_it_it_names_what_is_missing(
        self, machine, user, absent
    ):
        machine.remove("Xvfb", "openssl", *absent)
        machine.stub("id", f"echo {user}")
        result = self.run(machine)
        assert result.returncode == 1
        assert "xvfb openssl" in result.stderr
        assert machine.calls(("apt", "python3")) == []


class TestPages:
    WORKFLOW = (ROOT / ".github" / "workflows" / "pages.yml").read_text()
    NOT_FOUND = "echo '{}'; echo 'gh: Not Found (HTTP 404)' >&2; exit 1"
    BROKEN = "echo 'gh: Bad Gateway (HTTP 502)' >&2; exit 1"

    def job(self, name):
        return re.search(rf"^  {name}:\n((?:    .*\n|\n)+)", self.WORKFLOW, re.MULTILINE)[1]

    def run(self, folder, job, tip="echo ours", pages="echo workflow"):
        """Run the job's first script as GitHub does. Returns the result and the step's outputs."""
        machine = Machine(folder)
        answers = f"repos/me/dice/git/ref/heads/main) {tip} ;; repos/me/dice/pages) {pages} ;;"
        machine.stub("gh", f'case "$2" in {answers} *) exit 9 ;; esac')
        script = textwrap.dedent(re.search(r"run: \|\n((?: {10}.*\n)+)", self.job(job))[1])
        outputs = folder / "outputs"
        outputs.touch()
        result = machine.run(
            *[shutil.which("bash"), "-e", "-c", script],
            GITHUB_REPOSITORY="me/dice",
            GITHUB_REF_NAME="main",
            GITHUB_SHA="ours",
            GITHUB_OUTPUT=str(outputs),
        )
        return result, outputs.read_text()

    def test_the_newest_commit_is_published(self, tmp_path):
        result, outputs = self.run(tmp_path, "decide")
        assert (result.returncode, outputs) == (0, "publish=true\n")
        assert "if: needs.decide.outputs.publish == 'true'" in self.job("build")

    @pytest.mark.parametrize(
        ("answer", "reason"),
        [
            ({"tip": "echo newer"}, "newer commit"),
            ({"pages": NOT_FOUND}, "Settings > Pages"),
            ({"pages": "echo legacy"}, "Settings > Pages"),
        ],
    )
    def test_a_run_that_is_not_to_publish_passes_and_says_why(self, tmp_path, answer, reason):
        result, outputs = self.run(tmp_path, "decide", **answer)
        assert (result.returncode, outputs) == (0, "")
        assert reason in result.stdout

    @pytest.mark.parametrize("question", ["tip", "pages"])
    def test_a_fault_at_github_is_not_taken_for_an_answer(self, tmp_path, question):
        result, outputs = self.run(tmp_path, "decide", **{question: self.BROKEN})
        assert (result.returncode, outputs) == (1, "")
        assert "HTTP 502" in result.stdout + result.stderr

    @pytest.mark.parametrize(("tip", "status"), [("echo ours", 0), ("echo newer", 1), (BROKEN, 1)])
    def test_deploying_asks_again_once_it_has_its_turn(self, tmp_path, tip, status):
        assert self.run(tmp_path, "deploy", tip=tip)[0].returncode == status
        assert re.search(r"concurrency:.*run: \|.*deploy-pages", self.job("deploy"), re.DOTALL)
