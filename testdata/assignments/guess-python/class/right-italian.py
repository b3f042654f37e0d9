import random

segreto = random.randint(1, 100)
basso, alto, prove = 1, 100, 0
print("Indovina il numero da 1 a 100!")
while True:
    n = int(input("Numero: "))
    if not 1 <= n <= 100:
        print("Solo da 1 a 100.")
        continue
    prove += 1
    if n == segreto:
        print(f"Bravo! Tentativi: {prove}.")
        break
    if prove == 10:
        print(f"Era {segreto}.")
        break
    if n < segreto:
        basso = max(basso, n + 1)
    else:
        alto = min(alto, n - 1)
    print(f"Tra {basso} e {alto}.")
