"""From a calculator to a request."""

from dramatics.asking.messages import PAGE
from dramatics.calculating.desk import Part
from dramatics.inputs.places import OTHER_SIDE


class AskingButton(Part):
    def do_ask_for_roll(self, _: str) -> None:
        """The inputs stay out of the address, which might be sent in place of the request."""
        desk = self.desk
        cast = {who: key for who, key in desk.cast.ids.items() if who == OTHER_SIDE}
        self.app.go(PAGE, {"draft": str(desk.calculator.link(desk.inputs_only())), "cast": cast})
