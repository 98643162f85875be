"""A gamepad with no hardware."""

import ctypes
from pathlib import Path

import pygame

from spacegames.ui.inputs import BUTTONS


class Pad:
    def __init__(self, player):
        loaded = Path("/proc/self/maps").read_text().splitlines()
        self.sdl = ctypes.CDLL(
            next(line[line.index("/") :] for line in loaded if "libSDL2-" in line)
        )
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
        self.player = player

    def plug(self):
        self.index = self.sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        self.stick = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index))
        self.player.wait()

    def unplug(self):
        self.sdl.SDL_JoystickDetachVirtual(self.index)
        self.player.wait()

    def set(self, name, down):
        number = next(number for number, button in BUTTONS.items() if button == name)
        self.sdl.SDL_JoystickSetVirtualButton(self.stick, number, down)
        self.player.wait()

    def press(self, names):
        for name in names.split():
            self.set(name, 1)
            self.set(name, 0)

    def pull(self, trigger):
        for value in (32767, -32768):
            self.sdl.SDL_JoystickSetVirtualAxis(self.stick, trigger, value)
            self.player.wait()

    def tilt(self, *values):
        for value in values:
            self.sdl.SDL_JoystickSetVirtualAxis(self.stick, pygame.CONTROLLER_AXIS_LEFTY, value)
            self.player.wait()
