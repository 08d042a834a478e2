export function requireSupportedNode(): void;
