"""What the player sees and hears, as plain data and words. Nothing here touches the browser."""
