"""A window that only repaints on a key. The game is compared with it."""

import pygame

pygame.display.init()
window = pygame.Window("Bare", (1280, 720))
lit = False
while (event := pygame.event.wait()).type != pygame.QUIT:
    lit ^= event.type == pygame.KEYDOWN
    if event.type in (pygame.KEYDOWN, pygame.WINDOWEXPOSED):
        window.get_surface().fill((200, 200, 200) if lit else (40, 40, 40))
        window.flip()
