"""Pointing at the board of whichever Play tab is in view."""

from game.screens.board.grid import Grid
from game.screens.play.layout import beside_board
from game.ui.page import Page


def square(driver, number):
    board = beside_board(Page.of(driver.ui))[1]
    return Grid.fitted(board, driver.screen.subject.bottom).centre(number)


def click(driver, *squares):
    for number in squares:
        driver.click(square(driver, number))
    return driver
