import acclab

mine = acclab.RULES.attach("fir.slice", "OutlineRematerialization")
answer = mine
