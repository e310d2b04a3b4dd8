from game.session.backup_reminder import BackupReminder
from tests.support import Tab, in_a_loop


class Browser:
    """Grants lasting storage to an installed app only, as Safari does."""

    def __init__(self):
        self.installed, self.granted, self.asked = False, False, 0

    def is_installed(self):
        return self.installed

    async def is_granted(self):
        return self.granted

    async def request(self):
        self.asked += 1
        self.granted = self.installed
        return self.granted


async def offers(reminder, games):
    made = []
    for count in games:
        if await reminder.backup_is_due(count):
            reminder.put_off(count)
            made.append(count)
    return made


@in_a_loop
async def test_a_refusal_leads_to_rare_offers_and_an_install_to_asking_again():
    browser = Browser()
    reminder = BackupReminder(Tab().settings, browser)
    assert (await offers(reminder, [1, 2]), browser.asked) == ([], 0)
    assert (await offers(reminder, range(3, 50)), browser.asked) == ([3, 23, 43], 1)
    browser.installed = True
    assert (await offers(reminder, range(50, 99)), browser.asked) == ([], 2)


@in_a_loop
async def test_a_backup_puts_off_the_next_offer():
    reminder = BackupReminder(Tab().settings, Browser())
    reminder.put_off(2)
    assert await offers(reminder, range(30)) == [22]
