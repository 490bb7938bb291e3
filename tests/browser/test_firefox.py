"""`acclab lab` in Firefox."""

from .firefox import come_back, started, work_through_the_lesson


def test_a_lesson_is_worked_through_and_taken_up_again(firefox, lab_server, tmp_path):
    with started(firefox, tmp_path / "profile") as browser:
        browser.driver.navigate(lab_server.url)
        work_through_the_lesson(browser)
    lab_server.stop()
    lab_server.start()
    with started(firefox, tmp_path / "profile") as browser:
        browser.driver.navigate(lab_server.url)
        come_back(browser)
