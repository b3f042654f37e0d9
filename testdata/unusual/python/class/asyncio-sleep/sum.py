"""It pauses before each prompt, in an event loop."""
import asyncio

from adding import add_up

print("Sum:", add_up(lambda: asyncio.run(asyncio.sleep(0.1))))
