#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const int WIDTH = 20;
char **table;
int rows;

int binsearch( char *item )
{
    int l = 0, h = rows;
    while ( l != h ) {
        int m = ( l + h ) / 2;
        int s = strcmp( item, table[m] );
        if ( s == 0 ) return 1;
        if ( s < 0 ) h = m;
        else l = m + 1;
    }
    return 0;
}

void reorder( char *jumbled, char *item, char *rest, int success, FILE *fo )
{
    if ( *rest == '\0' && binsearch( item ) ) {
        success = 1;
        printf( "A permutation of %s that is a valid word is %s.\n", jumbled, item );
        fprintf( fo, "A permutation of %s that is a valid word is %s.\n", jumbled, item );
    }
    for ( char *p = rest; *p; p++ ) {
        char c = *p; *p = *rest; *rest = c;
        reorder( jumbled, item, rest + 1, success, fo );
        *rest = *p; *p = c;
    }
}

int main( void )
{
    FILE *fi = fopen( "dictionary.txt", "r" );
    FILE *fo = fopen( "jumbleout.txt", "w" );
    char jumbled[WIDTH], item[WIDTH], yesno;

    fscanf( fi, "%d", &rows );
    table = malloc( rows * sizeof( char * ) );
    for ( int r = 0; r < rows; r++ ) {
        table[r] = malloc( WIDTH );
        fscanf( fi, "%s", table[r] );
    }
    for ( ;; ) {
        int success = 0;
        printf( "Is there a puzzle to solve? " );
        if ( scanf( " %c", &yesno ) != 1 || yesno == 'n' || yesno == 'N' ) break;
        printf( "Puzzle: " );
        scanf( "%s", jumbled );
        strcpy( item, jumbled );
        reorder( jumbled, item, item, success, fo );
        if ( !success ) {
            printf( "Sorry, no permutations of %s form a word.\n", jumbled );
            fprintf( fo, "Sorry, no permutations of %s form a word.\n", jumbled );
        }
    }
    fclose( fo );
    return 0;
}
