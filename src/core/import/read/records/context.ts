/** What a record is about, from the keys and records above it and from the ids that it refers to. */
import { exactRole, fromSlug, isOpaque, sameName, type FieldNames } from './names.ts';
import type { Row, Table } from './tables.ts';

const NAMING = ['subject', 'name', 'title', 'section'];

export class Context {
  readonly #fields: FieldNames;
  readonly #tables: Table[];
  #namesById?: Map<string, string>;
  /** The fields of each outer record that went into an entry. */
  readonly used = new Map<Row, string>();

  constructor(tables: Table[], fields: FieldNames) {
    this.#tables = tables;
    this.#fields = fields;
  }

  #nameField({ cells }: Row): string | undefined {
    const names = [...cells.keys()].filter((name) => !isOpaque(cells.get(name)?.[0] ?? ''));
    const flagged = names.find((name) => sameName(name, this.#fields.subject));
    return flagged ?? NAMING.flatMap((role) => names.filter((name) => exactRole(name) === role))[0];
  }

  /** Outermost first. */
  above(row: Row): string[] {
    const { parent } = row;
    const keys = row.keys.map(fromSlug);
    if (!parent) return keys;
    const field = this.used.get(parent) ?? this.#nameField(parent);
    if (!field) return [...this.above(parent), ...keys];
    this.used.set(parent, field);
    // A record's own name says more than the key that it is filed under, which is often a code.
    const outer = this.above(parent).filter((name) => name !== parent.keys.at(-1) || /\p{Ll}/u.test(name));
    return [...outer, parent.cells.get(field)?.[0] ?? '', ...keys];
  }

  nameOf(id: string): string | undefined {
    this.#namesById ??= new Map(
      this.#tables.flatMap(({ rows }) =>
        rows.flatMap((row) => {
          const name = row.cells.get(this.#nameField(row) ?? '')?.[0];
          const ids = [...row.cells].filter(([field]) =>
            /^(?:card.?|oracle.?)?(?:id|code|uuid)$/i.test(field),
          );
          return name ? ids.map(([, [own = '']]) => [own, name] as const) : [];
        }),
      ),
    );
    return this.#namesById.get(id);
  }
}
