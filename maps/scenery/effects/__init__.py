"""Fire, smoke and the like. They come and go in play, so they are painted over the scenery."""
