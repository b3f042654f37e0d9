#include <stdio.h>
#include <stdlib.h>
#define OK 1
#define BLOCKED 0

int libre(char tablero[10][10], int f, int c){
   return f>=0 && f<10 && c>=0 && c<10 && tablero[f][c]=='.';
}

// hace un movimiento al azar
int randMove(char tablero[10][10], int lugar[2], char letra){
   int f=lugar[0], c=lugar[1];
   if(!(libre(tablero,f+1,c) || libre(tablero,f-1,c) || libre(tablero,f,c+1) || libre(tablero,f,c-1)))
      return BLOCKED;
   for(;;){
      double azar = rand()/(RAND_MAX+1.0);
      f=lugar[0]; c=lugar[1];
      if(azar<0.25) f--;
      else if(azar<0.5) f++;
      else if(azar<0.75) c++;
      else c--;
      if(libre(tablero,f,c)) break;
   }
   tablero[f][c]=letra;
   lugar[0]=f; lugar[1]=c;
   return OK;
}

int main(){
   char tablero[10][10], letra;
   int lugar[2], semilla, f, c;
   printf("¿Cuál es la semilla? ");
   scanf("%d",&semilla);
   srand(semilla);
   for(f=0;f<10;f++)
      for(c=0;c<10;c++)
         tablero[f][c]='.';
   lugar[0]=rand()%10;
   lugar[1]=rand()%10;
   tablero[lugar[0]][lugar[1]]='A';
   for(letra='B';letra<='Z';letra++)
      if(randMove(tablero,lugar,letra)==BLOCKED) break;
   for(f=0;f<10;f++){
      for(c=0;c<10;c++) printf("%c ",tablero[f][c]);
      printf("\n");
   }
   printf("¡Adiós!\n");
   return 0;
}
