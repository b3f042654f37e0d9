#include <stdio.h>
#include <stdlib.h>

#define OK       1
#define BLOCKED  0

int randMove( char city[10][10], int taxi[2], char stop )
{
    int axis[4], by[4], n = 0;

    if ( taxi[0] < 9 && city[taxi[0] + 1][taxi[1]] == '.' ) { axis[n] = 0; by[n++] =  1; }
    if ( taxi[1] < 9 && city[taxi[0]][taxi[1] + 1] == '.' ) { axis[n] = 1; by[n++] =  1; }
    if ( taxi[0] > 0 && city[taxi[0] - 1][taxi[1]] == '.' ) { axis[n] = 0; by[n++] = -1; }
    if ( taxi[1] > 0 && city[taxi[0]][taxi[1] - 1] == '.' ) { axis[n] = 1; by[n++] = -1; }
    if ( n == 0 )
        return BLOCKED;
    n = rand() % n;
    taxi[axis[n]] += by[n];
    city[taxi[0]][taxi[1]] = stop;
    return OK;
}

int main( void )
{
    char city[10][10], stop = 'B';
    int  taxi[2] = { 0, 0 }, seed, r, c;

    printf( "Seed? " );
    scanf( "%d", &seed );
    srand( seed );
    for ( r = 0; r < 10; r++ )
        for ( c = 0; c < 10; c++ )
            city[r][c] = '.';
    city[0][0] = 'A';
    while ( stop <= 'Z' ) {
        if ( randMove( city, taxi, stop ) == OK )
            stop++;
    }
    for ( r = 0; r < 10; r++ ) {
        for ( c = 0; c < 10; c++ )
            printf( "%c ", city[r][c] );
        printf( "\n" );
    }
    return 0;
}
