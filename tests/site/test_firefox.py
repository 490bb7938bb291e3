"""The site in Firefox."""

from ..browser.firefox import come_back, started, work_through_the_lesson
from .conftest import serve


def test_a_lesson_is_worked_through_and_taken_up_again(firefox, site_folder, tmp_path):
    with serve(site_folder) as host:
        for visit in (work_through_the_lesson, come_back):
            with started(firefox, tmp_path / "profile") as browser:
                browser.driver.navigate(host.url)
                visit(browser)
