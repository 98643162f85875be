"""Makes the voyage's boards, and flies them. Start reading at `boards.make_board`."""
