// An op like fir.shape, in a dialect of its own.

include "mlir/IR/OpBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Dialect/OpenACC/OpenACCOpsInterfaces.td"

def Toy_Dialect : Dialect {
  let name = "toy";
  let cppNamespace = "::toy";
}

// Part: op
def Toy_ShapeOp : Op<Toy_Dialect, "shape",
    [Pure, OutlineRematerializationOpInterface]> {
  let summary = "the extents of an array";
  let arguments = (ins Variadic<Index>:$extents);
  let results = (outs AnyType:$shape);
  let assemblyFormat = [{
    $extents attr-dict `:` functional-type(operands, results)
  }];
}
