"""It pauses before each prompt, by waiting on a lock."""
import threading

from adding import add_up

print("Sum:", add_up(lambda: threading.Event().wait(0.1)))
