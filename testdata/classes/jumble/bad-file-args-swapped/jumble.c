#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>
char **Dict; int Count, Solved; FILE *Out;
int BinarySearch(char *Key)
    {
    int Lo=0, Hi=Count-1, Mid;
    for (Mid=Hi/2; Lo<=Hi; Mid=(Lo+Hi)/2)
        {
        if (!strcmp(Key,Dict[Mid])) return 1;
        if (strcmp(Key,Dict[Mid])>0) Lo=Mid+1; else Hi=Mid-1;
        }
    return 0;
    }
void Permute(char *Jumble, char *Word, int K)
    {
    int I; char C;
    if (Word[K]==0 && BinarySearch(Word))
        {
        Solved=1;
        printf("A permutation of %s that is a valid word is %s.\n",Jumble,Word);
        fprintf(Out,"A permutation of %s that is a valid word is %s.\n",Word,Jumble);
        }
    for (I=K; Word[I]; I++)
        {
        C=Word[I]; Word[I]=Word[K]; Word[K]=C;
        Permute(Jumble,Word,K+1);
        C=Word[I]; Word[I]=Word[K]; Word[K]=C;
        }
    }
int main()
    {
    char Jumble[20], Word[20], A; int I;
    FILE *In=fopen("dictionary.txt","r");
    Out=fopen("jumbleout.txt","w");
    fscanf(In,"%d",&Count);
    Dict=malloc(Count*sizeof(char*));
    for (I=0;I<Count;I++) { Dict[I]=malloc(20); fscanf(In,"%s",Dict[I]); }
    while (1)
        {
        printf("PUZZLE (Y/N)? "); scanf(" %c",&A);
        if (toupper(A)=='N') return 0;
        printf("ENTER LETTERS: "); scanf("%s",Jumble);
        strcpy(Word,Jumble); Solved=0;
        Permute(Jumble,Word,0);
        if (!Solved)
            {
            printf("Sorry, no permutations of %s form a word.\n",Jumble);
            fprintf(Out,"Sorry, no permutations of %s form a word.\n",Jumble);
            }
        }
    }
