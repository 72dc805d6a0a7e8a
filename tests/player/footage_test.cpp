// Footage looks and sounds as it does in a video player.
