"""Gamepads, which may come and go at any time. The left stick acts as a second d-pad."""

from contextlib import suppress
from typing import Any

import pygame
from pygame import Vector2

# The names are those of `commands.PAD`, and are what the hints show.
BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "UP",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "DOWN",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "LEFT",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "RIGHT",
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_BACK: "View",
    pygame.CONTROLLER_BUTTON_START: "Start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "L3",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "R3",
}
_STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "LT", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "RT"}
# A stick or a trigger must come well back before it counts again, or a tremor would act twice.
_PUSHED, _RELEASED = 0.65, 0.35


class Gamepads:
    def __init__(self) -> None:
        self.held: set[str] = set()
        self.plugged: dict[int, Any] = {}
        self._stick = Vector2()
        self._stick_way = ""

    def open(self) -> None:
        from pygame._sdl2 import controller

        self._connect = controller.Controller
        with suppress(pygame.error):
            controller.init()

    def read(self, event: pygame.Event) -> str:
        """The name of the button that this event pressed, if it pressed one."""
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):
                    pad = self._connect(event.device_index)
                    self.plugged[pad.as_joystick().get_instance_id()] = pad
            case pygame.CONTROLLERDEVICEREMOVED:
                self.plugged.pop(event.instance_id, None)
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTONS:
                self.held.add(BUTTONS[event.button])
                return BUTTONS[event.button]
            case pygame.CONTROLLERBUTTONUP:
                self.held.discard(BUTTONS.get(event.button, ""))
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICK:
                self._stick[_STICK.index(event.axis)] = event.value / 2**15
                return self._read_stick()
            case pygame.CONTROLLERAXISMOTION if event.axis in _TRIGGERS:
                return self._read_trigger(_TRIGGERS[event.axis], event.value / 2**15)
        return ""

    def _read_trigger(self, name: str, depth: float) -> str:
        if depth < _RELEASED:
            self.held.discard(name)
        elif depth > _PUSHED and name not in self.held:
            self.held.add(name)
            return name
        return ""

    def _read_stick(self) -> str:
        x, y = self._stick
        if self._stick.length() < _RELEASED:
            self.held.discard(self._stick_way)
            self._stick_way = ""
        elif self._stick.length() > _PUSHED and not self._stick_way:
            across, down = "RIGHT" if x > 0 else "LEFT", "DOWN" if y > 0 else "UP"
            self._stick_way = across if abs(x) > abs(y) else down
            self.held.add(self._stick_way)
            return self._stick_way
        return ""
