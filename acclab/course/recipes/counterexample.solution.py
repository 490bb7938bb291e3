numbers = (-9, -3)
answer = numbers
