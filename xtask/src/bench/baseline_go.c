/* The stated baseline for `go query`: what a good contest entry does. It labels every chain
 * once, then answers each query from its four neighbours. It trusts its input.
 *     cc -O3 -march=native baseline_go.c -o baseline_go
 *     ./baseline_go [captures] < input      with an argument, a capturing move is allowed */
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>

static int number(void) {
    int c, n = 0;
    while ((c = getchar_unlocked()) < '0') {}
    for (; c >= '0'; c = getchar_unlocked()) n = n * 10 + c - '0';
    return n;
}

int main(int argc, char **argv) {
    (void)argv;
    int rows = number(), cols = number(), queries = number(), stride = cols + 1;
    size_t size = (size_t)(rows + 2) * stride;
    char *cell = calloc(size, 1), *spare = calloc(size, 1); /* spare: 1 = atari, 2 = more liberties */
    int *chain = malloc(size * sizeof *chain), step[4] = {1, -1, stride, -stride};
    if (fread(cell + stride, stride, rows, stdin) != (size_t)rows) return 1;

    for (size_t start = 0; start < size; start++) {
        char colour = cell[start];
        if ((colour != 'B' && colour != 'W') || spare[start]) continue;
        int length = 0, liberty = -1, many = 0;
        chain[length++] = start, spare[start] = 1;
        for (int i = 0; i < length; i++)
            for (int d = 0; d < 4; d++) {
                int next = chain[i] + step[d];
                if (cell[next] == '.') many |= liberty >= 0 && liberty != next, liberty = next;
                else if (cell[next] == colour && !spare[next]) spare[next] = 1, chain[length++] = next;
            }
        if (many) for (int i = 0; i < length; i++) spare[chain[i]] = 2;
    }

    while (queries--) {
        int colour, lives = 0;
        while ((colour = getchar_unlocked()) < 'A') {}
        int row = number(), at = row * stride + number() - 1;
        for (int d = 0; d < 4; d++) {
            int next = at + step[d];
            lives |= cell[next] == '.' || (cell[next] == colour ? spare[next] == 2 : argc > 1 && spare[next] == 1);
        }
        fputs_unlocked(lives ? "Go!\n" : "No go!\n", stdout);
    }
}
