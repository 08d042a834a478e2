// The bundler takes a widget's styles from such an import.
declare module '*.css';
