from acclab.course.buggy import compiler

rules = compiler.rules.attach("fir.undefined", "OutlineRematerializationOpInterface")
answer = compiler.with_rules(rules)
