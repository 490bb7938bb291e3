from acclab.course.buggy import compiler

rules = compiler.rules.attach("fir.undefined", "OutlineRematerializationOpInterface")
rules = rules.attach("fir.slice", "OutlineRematerializationOpInterface")
answer = compiler.with_rules(rules)
