#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define OK 1
#define BLOCKED 0

int	ft_free(char tab[10][10], int y, int x)
{
	return (y >= 0 && y < 10 && x >= 0 && x < 10 && tab[y][x] == '.');
}

int	randMove(char tab[10][10], int pos[2], char c)
{
	int	dy;
	int	dx;

	if (!ft_free(tab, pos[0] + 1, pos[1]) && !ft_free(tab, pos[0] - 1, pos[1])
		&& !ft_free(tab, pos[0], pos[1] + 1) && !ft_free(tab, pos[0], pos[1] - 1))
		return (BLOCKED);
	do
	{
		dy = rand() % 3 - 1;
		dx = dy ? 0 : rand() % 2 * 2 - 1;
	} while (!ft_free(tab, pos[0] + dy, pos[1] + dx));
	pos[0] += dy;
	pos[1] += dx;
	tab[pos[0]][pos[1]] = c;
	return (OK);
}

int	main(void)
{
	char	tab[10][10];
	int		pos[2] = {0, 0};
	int		i;

	srand(getpid());
	i = -1;
	while (++i < 100)
		tab[i / 10][i % 10] = '.';
	tab[0][0] = 'A';
	i = 'B';
	while (i <= 'Z' && randMove(tab, pos, i) == OK)
		i++;
	i = -1;
	while (++i < 100)
		printf("%c%c", tab[i / 10][i % 10], i % 10 < 9 ? ' ' : '\n');
	return (0);
}
