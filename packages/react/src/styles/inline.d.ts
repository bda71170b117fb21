/** A style sheet as text, with its imports in place. */
declare module "*.css?inline" {
  const text: string;
  export default text;
}
