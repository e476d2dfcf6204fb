// Asks TypeScript how the page uses its catalogues.
import assert from "node:assert/strict";
import { basename, join } from "node:path";
import ts from "typescript";
import { root } from "../../text/catalogues.mjs";
// These two write the generated types, which a clean clone lacks.
import "../../text/compile.mjs";
import "../../wire_types.mjs";

/** The page as `tsc` sees it, and further sources by their paths. */
export function page_program(sources: Record<string, string>): ts.Program {
  const { config } = ts.readConfigFile(join(root, "tsconfig.json"), ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => sources[path] ?? ts.sys.readFile(path);
  return ts.createProgram([...fileNames, ...Object.keys(sources)], options, host);
}

export function type_errors(program: ts.Program, file: string): string[] {
  const errors = program.getSemanticDiagnostics(program.getSourceFile(file));
  return errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"));
}

/** A regular expression for the strings that an expression can be. */
function pattern_of(checker: ts.TypeChecker, node: ts.Expression): string {
  const escaped = (text: string) => text.replace(/\W/g, "\\$&");
  if (ts.isTemplateExpression(node)) {
    const spans = node.templateSpans.map((span) => pattern_of(checker, span.expression) + escaped(span.literal.text));
    return escaped(node.head.text) + spans.join("");
  }
  const type = checker.getTypeAtLocation(node);
  const choices = (type.isUnion() ? type.types : [type]).map((one) =>
    one.isLiteral() ? escaped(`${one.value}`) : ".*",
  );
  return `(?:${choices.join("|")})`;
}

/** Each "catalogue.key" that a file can reach by `text.key`, `text[key]` or `look_up(text, key)`. */
export function keys_named(program: ts.Program, file: string): string[] {
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(file)!;
  const catalogues = new Map<string, string>();
  const found: string[] = [];

  function key_pattern(use: ts.Node): string {
    if (ts.isPropertyAccessExpression(use)) return use.name.text;
    if (ts.isElementAccessExpression(use)) return pattern_of(checker, use.argumentExpression);
    if (ts.isCallExpression(use) && use.expression.getText() === "look_up")
      return pattern_of(checker, use.arguments[1]!);
    return assert.fail(`${file} uses a catalogue without naming a key: ${use.getText()}`);
  }

  function visit(node: ts.Node): void {
    if (ts.isImportDeclaration(node)) {
      const [from, name] = [(node.moduleSpecifier as ts.StringLiteral).text, node.importClause?.name?.text];
      if (name && from.startsWith("#text/")) catalogues.set(name, basename(from));
    } else if (ts.isIdentifier(node) && catalogues.has(node.text)) {
      const pattern = new RegExp(`^${key_pattern(node.parent)}$`);
      const keys = checker.getTypeAtLocation(node).getProperties();
      for (const { name } of keys) if (pattern.test(name)) found.push(`${catalogues.get(node.text)}.${name}`);
    } else if (!ts.isTypeQueryNode(node)) {
      ts.forEachChild(node, visit);
    }
  }
  visit(source);
  return found;
}
