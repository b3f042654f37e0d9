/* Marche aléatoire – le cœur du programme est randMove */
#include <stdio.h>
#include <stdlib.h>
#define OK 1
#define BLOCKED 0

int randMove(char tab[10][10], int pos[2], char lettre)
{
    int sens = rand() % 4, essais = 0;
    do
    {
        int l = pos[0], c = pos[1];
        if (sens < 2) c += 2 * sens - 1;   /* à gauche ou à droite */
        else l += 2 * sens - 5;            /* en haut ou en bas */
        if (l >= 0 && l < 10 && c >= 0 && c < 10 && tab[l][c] == '.')
        {
            tab[l][c] = lettre;
            pos[0] = l; pos[1] = c;
            return OK;
        }
        sens = (sens + 3) % 4;
    } while (++essais < 4);
    return BLOCKED;
}

int main()
{
    char tab[10][10], lettre = 'B';
    int pos[2] = {0, 0}, graine = 0, l, c;
    printf("Graine du générateur : ");
    scanf("%d", &graine);
    system("cls");
    srand(graine);
    for (l = 0 ; l < 10 ; l++)
        for (c = 0 ; c < 10 ; c++)
            tab[l][c] = '.';
    tab[0][0] = 'A';
    while (lettre <= 'Z' && randMove(tab, pos, lettre))
        lettre++;
    printf("Résultat :\n");
    for (l = 0 ; l < 10 ; l++)
    {
        for (c = 0 ; c < 10 ; c++)
            printf("%c ", tab[l][c]);
        printf("\n");
    }
    return 0;
}
