#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char **Dict;
int Size;
FILE *Out;

int Find(char *S) {
   int L = 0, R = Size - 1;
   while (L <= R) {
      int M = (L + R) / 2;
      if (strcmp(S, Dict[M]) == 0) return 1;
      if (strcmp(S, Dict[M]) < 0) R = M - 1; else L = M + 1;
   }
   return 0;
}

void Flip(char *S, int A, int B) {
   char T = S[A];
   S[A] = S[B];
   S[B] = T;
}

int Mix(char *Start, char *S, int K) {
   int Sum = 0;
   if (S[K] == 0 && Find(S)) {
      printf("A permutation of %s that is a valid word is %s.\n", Start, S);
      fprintf(Out, "A permutation of %s that is a valid word is %s.\n", Start, S);
      Sum = 1;
   }
   for (int I = K; S[I]; I++) { Flip(S, I, K); Sum += Mix(Start, S, K + 1); Flip(S, I, K); }
   return Sum;
}

int main() {
   char Start[20], S[20];
   FILE *In = fopen("dictionary.txt", "r");
   Out = fopen("jumbleout.txt", "w");
   fscanf(In, "%d", &Size);
   Dict = malloc(Size * sizeof(char *));
   for (int I = 0; I < Size; I++) { Dict[I] = malloc(20); fscanf(In, "%s", Dict[I]); }
   printf("Would you like to enter a jumbled word?\n");
   while (scanf("%s", S) != EOF) {
      switch (S[0]) {
         case 'n':
            fclose(Out);
            return 0;
         case 'y':
         case 'Y':
            printf("What word would you like scored?\n");
            scanf("%s", Start);
            strcpy(S, Start);
            if (Mix(Start, S, 0) == 0) {
               printf("Sorry, no permutations of %s form a word.\n", Start);
               fprintf(Out, "Sorry, no permutations of %s form a word.\n", Start);
            }
            break;
         default:
            printf("Invalid choice.\n");
      }
      printf("Would you like to enter a jumbled word?\n");
   }
   return 0;
}
