"""`acclab lab team`, in real JupyterLab."""

from .team import copy_team, solve_from_start_page


def test_a_teams_lesson_is_on_the_start_page_and_can_be_solved(jupyterlab):
    copy_team(jupyterlab.server.folder)
    jupyterlab.restart()
    solve_from_start_page(jupyterlab)
