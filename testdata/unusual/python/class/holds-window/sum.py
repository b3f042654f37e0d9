"""It clears the screen first, and holds the window open at the end."""
import os

from adding import add_up

os.system("cls" if os.name == "nt" else "clear")
print("Sum:", add_up())
input()
