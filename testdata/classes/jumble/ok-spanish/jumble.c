#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
	char **palabras;
	int total;
} Diccionario;

int buscar(Diccionario d, char *p)
{
	int ini = 0, fin = d.total;
	while (ini < fin) {
		int medio = ini + (fin - ini) / 2;
		if (strcmp(d.palabras[medio], p) < 0) ini = medio + 1;
		else fin = medio;
	}
	return ini < d.total && strcmp(d.palabras[ini], p) == 0;
}

void permutar(Diccionario d, char *p, int pos, char *orig, int *cuenta, FILE *sal)
{
	if (p[pos] == '\0') {
		if (buscar(d, p)) {
			printf("Con las letras %s se forma la palabra %s.\n", orig, p);
			fprintf(sal, "Con las letras %s se forma la palabra %s.\n", orig, p);
			(*cuenta)++;
		}
		return;
	}
	int visto[256] = {0}; /* para no repetir letras */
	for (int i = pos; p[i]; i++) {
		if (visto[(unsigned char)p[i]]++) continue;
		char aux = p[pos]; p[pos] = p[i]; p[i] = aux;
		permutar(d, p, pos + 1, orig, cuenta, sal);
		aux = p[pos]; p[pos] = p[i]; p[i] = aux;
	}
}

int main()
{
	Diccionario d;
	FILE *ent = fopen("dictionary.txt", "r"), *sal = fopen("jumbleout.txt", "w");
	char op, letras[20], copia[20];

	fscanf(ent, "%d", &d.total);
	d.palabras = malloc(d.total * sizeof *d.palabras);
	for (int i = 0; i < d.total; i++) {
		d.palabras[i] = malloc(20);
		fscanf(ent, "%s", d.palabras[i]);
	}
	fclose(ent);
	for (;;) {
		printf("¿Quiere resolver un anagrama? (y/n): ");
		if (scanf(" %c", &op) != 1 || op == 'n' || op == 'N') break;
		printf("Escriba las letras: ");
		scanf("%s", letras);
		strcpy(copia, letras);
		int cuenta = 0;
		permutar(d, copia, 0, letras, &cuenta, sal);
		if (cuenta == 0) {
			printf("Lo siento, %s no tiene solución.\n", letras);
			fprintf(sal, "Lo siento, %s no tiene solución.\n", letras);
		}
	}
	printf("¡Adiós!\n");
	fclose(sal);
	return 0;
}
