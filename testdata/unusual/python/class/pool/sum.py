"""It has other processes do some of the work."""
import multiprocessing

from adding import add_up

if __name__ == "__main__":
    total = add_up()
    with multiprocessing.Pool(2) as pool:
        print("Sum:", sum(pool.map(abs, [total, 0])))
