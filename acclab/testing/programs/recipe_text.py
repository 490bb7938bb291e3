"""The text of the recipes that generated programs use, for a variable of any type."""

# For a reduction operator and a type: the op that combines, and its identity.
OPERATORS = {
    ("add", "i32"): ("addi", 0),
    ("add", "f32"): ("addf", 0.0),
    ("mul", "f32"): ("mulf", 1.0),
    ("max", "i64"): ("maxsi", -(2**63)),
}


def recipe_text(kind: str, symbol: str, type: str, operator: str) -> str:
    """A `private`, `firstprivate` or `reduction` recipe that makes its copy on the stack."""
    ref = f"!fir.ref<{type}>"
    header = f"acc.{kind}.recipe {symbol} : {ref}"
    allocate = f"init {{\n^bb0(%original: {ref}):\n%copy = fir.alloca {type}"
    give = f"acc.yield %copy : {ref}\n}}"
    if kind == "private":
        return f"{header} {allocate}\n{give}"
    if kind == "firstprivate":
        return f"""{header} {allocate}
          {give} copy {{
        ^bb0(%original: {ref}, %copy: {ref}):
          %value = fir.load %original : {ref}
          fir.store %value to %copy : {ref}
          acc.terminator
        }}"""
    combine, identity = OPERATORS[operator, type]
    return f"""{header} reduction_operator <{operator}> {allocate}
      %identity = arith.constant {identity} : {type}
      fir.store %identity to %copy : {ref}
      {give} combiner {{
    ^bb0(%original: {ref}, %copy: {ref}):
      %old = fir.load %original : {ref}
      %part = fir.load %copy : {ref}
      %both = arith.{combine} %old, %part : {type}
      fir.store %both to %original : {ref}
      acc.yield %original : {ref}
    }}"""
