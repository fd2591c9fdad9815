// The bundler turns the samples in /examples into their text.
declare module "examples/*" {
  const text: string;
  export default text;
}
