life: 20
hand: 5
