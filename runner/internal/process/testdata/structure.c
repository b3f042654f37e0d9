/* Declares one of each thing that examiners ask the compiler about. */
#define SIZE 10
enum { EAST = 4, WEST };
const int BLOCKED = -1;

typedef char Row[SIZE];
Row grid[SIZE];
int rounds = 1;

void fill(Row *rows, const int count, double unused) {
    if (count > 0) {
        rows[0][0] = WEST;
        fill(rows + 1, count - 1, unused);
    }
}

int main(void) {
    fill(grid, SIZE, 0);
    return 0;
}
