"""What both games do, written once. Start reading at `scene.PlayScene`."""
