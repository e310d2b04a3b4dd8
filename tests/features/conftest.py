from tests.ui.conftest import in_english_again, same_dice_on_every_run

__all__ = ["in_english_again", "same_dice_on_every_run"]
