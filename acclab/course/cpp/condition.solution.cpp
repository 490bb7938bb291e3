static bool shouldComeIn(Operation *op) {
  if (op->hasTrait<OpTrait::ConstantLike>())
    return true;
  if (op->getName().getStringRef() == "fir.convert")
    return true;
  return isa<OutlineRematerializationOpInterface>(op);
}
