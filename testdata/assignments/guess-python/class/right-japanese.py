import secrets
import sys

answer = secrets.choice(range(1, 101))
left = set(range(1, 101))
legal = (g for g in map(int, sys.stdin) if g in range(1, 101) or print("範囲外です"))
print("数を当ててください")
for turn, guess in enumerate(legal, 1):
    if guess == answer:
        sys.exit(print(f"{turn}回で正解"))
    if turn == 10:
        sys.exit(print(f"答えは{answer}でした"))
    left = {n for n in left if (n > guess if answer > guess else n < guess)}
    print(f"{min(left)}〜{max(left)}")
