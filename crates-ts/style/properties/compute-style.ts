import { WHITE } from '../../geometry/index.ts';
import { type ComputedStyle, type FontGroup, type LengthPercentage, resolveLength, type TextGroup } from '../computed/index.ts';
import { colorFromRgba } from '../values/color-mixing.ts';
import type { FontSize } from '../values/font.ts';
import { adjustStyle, LINES, snapLineWidth } from './adjust.ts';
import { type CustomDeclaration, type LonghandDeclaration, type PendingValue, ValueKind } from './declaration.ts';
import { applyFontSize, internFont } from './font-resolution.ts';
import { BY_FIELD, GROUPS, INITIAL_STYLE, type Longhand, LONGHAND_COUNT, valueIn } from './property-table.ts';
import { PSEUDO_PROPERTIES } from './pseudo-properties.ts';
import { Rollback } from './revert.ts';
import { StyleBuilder } from './style-builder.ts';
import { ElementSurroundings } from './surroundings.ts';
import { Dependency, type StyleInput, type StyleResult } from './types.ts';
import { VariableResolver } from './variable-resolver.ts';
import { inheritedScope, scopeWith } from './variable-scope.ts';

const {
  direction: DIRECTION, colorScheme: COLOR_SCHEME, color: COLOR, fontSize: FONT_SIZE, letterSpacing: LETTER_SPACING,
  wordSpacing: WORD_SPACING, lineHeight: LINE_HEIGHT, justifyItems: JUSTIFY_ITEMS, appearance: APPEARANCE, marginTop: MARGIN_TOP,
  marginBottom: MARGIN_BOTTOM,
} = BY_FIELD;
const DISABLES_APPEARANCE = /^(?:background-(?!blend|repeat)|border-(?!collapse|spacing))/;
const DARK_CANVAS_TEXT = colorFromRgba(WHITE);

/** When a longhand is applied: others depend on the font, and a line's width depends on its style. */
enum Step { Font, Ordinary, OwnStep }
const OWN_STEP = [DIRECTION, COLOR_SCHEME, FONT_SIZE, LETTER_SPACING, WORD_SPACING, LINE_HEIGHT, ...LINES.map(([width]) => width)];
const STEPS = Uint8Array.from(GROUPS.flatMap((group) => group.longhands), (longhand) =>
  (OWN_STEP.includes(longhand) ? Step.OwnStep : longhand.group === FONT_SIZE.group ? Step.Font : Step.Ordinary));

/** Scratch space: each longhand's winning declaration by id, and the longhands that have one. */
const winners: (LonghandDeclaration | null)[] = Array.from({ length: LONGHAND_COUNT }, () => null);
const declared: Longhand[] = Array.from({ length: LONGHAND_COUNT }, () => COLOR);
let declaredCount = 0;
let declaresFont = false;
let computations = 0;

class Computation {
  private readonly parent: ComputedStyle;
  private readonly builder: StyleBuilder;
  private readonly surroundings: ElementSurroundings;
  private readonly variables: VariableResolver;
  private readonly number = ++computations;
  private isRtl: boolean;

  constructor(private readonly input: StyleInput) {
    this.parent = input.parent?.style ?? INITIAL_STYLE;
    this.builder = new StyleBuilder(this.parent);
    this.surroundings = new ElementSurroundings(input.environment, this.parent, input.parent === null);
    this.variables = new VariableResolver(input, this.surroundings);
    this.isRtl = this.parent.text.direction === 'rtl';
  }

  run(): StyleResult {
    const { builder, input, variables, surroundings } = this;
    this.findWinners();
    if (winners[DIRECTION.id] !== null) this.applyDirection();
    if (winners[COLOR_SCHEME.id] !== null) this.applyColorScheme();
    if (declaresFont) this.applyFont();
    this.apply(LINE_HEIGHT);
    surroundings.text = builder.groupOf<TextGroup>(LINE_HEIGHT);
    surroundings.lineFont = surroundings.font;
    if (this.parent.flex.justifyItems.legacy) builder.set(JUSTIFY_ITEMS, this.parent.flex.justifyItems);
    this.applyStep(Step.Ordinary);
    this.applyLineWidths();
    if (winners[MARGIN_TOP.id]?.isQuirkyMargin) builder.set(BY_FIELD.isMarginTopQuirky, true);
    if (winners[MARGIN_BOTTOM.id]?.isQuirkyMargin) builder.set(BY_FIELD.isMarginBottomQuirky, true);
    if (builder.get(APPEARANCE) !== 'none') {
      builder.set(BY_FIELD.hasAuthorBackgroundOrBorder, this.hasAuthorBackgroundOrBorder());
      builder.set(BY_FIELD.hasDarkAppearance, surroundings.prefersDark());
    }
    adjustStyle(builder, input);
    const declaredVariables = variables.declaredVariables();
    return {
      style: builder.build(),
      customProperties: scopeWith(inheritedScope(input.parent), declaredVariables),
      dependencies: surroundings.dependencies,
      variablesRead: variables.variablesRead,
      declaredVariables,
    };
  }

  private findWinners(): void {
    while (declaredCount > 0) winners[declared[--declaredCount].id] = null;
    declaresFont = false;
    const { isRtl, input } = this;
    const allowedToAuthors = input.pseudo === null ? undefined : PSEUDO_PROPERTIES.get(input.pseudo);
    for (const block of input.declarations) {
      const allowed = block.origin === 'author' ? allowedToAuthors : undefined;
      for (const declaration of block.declarations as readonly (LonghandDeclaration | CustomDeclaration)[]) {
        if (declaration.ltr === null) {
          this.variables.declare(declaration);
          continue;
        }
        const longhand = isRtl ? declaration.rtl : declaration.ltr;
        if (allowed !== undefined && !allowed[longhand.id]) continue;
        if (winners[longhand.id] === null) declared[declaredCount++] = longhand;
        if (longhand.group === FONT_SIZE.group) declaresFont = true;
        winners[longhand.id] = declaration;
      }
    }
  }

  private longhandOf({ ltr, rtl }: LonghandDeclaration): Longhand {
    return this.isRtl ? rtl : ltr;
  }

  /** The declaration that gives the value once references and reverts are followed; null for `unset`. */
  private settle(longhand: Longhand, winner: LonghandDeclaration): LonghandDeclaration | null {
    let rollback: Rollback<LonghandDeclaration> | null = null;
    for (let declaration: LonghandDeclaration | null = winner; declaration !== null; ) {
      const settled: LonghandDeclaration | null = declaration.kind === ValueKind.Pending ? this.substituted(declaration) : declaration;
      if (settled === null || settled.kind === ValueKind.Unset) return null;
      if (settled.kind < ValueKind.Revert) return settled;
      rollback ??= this.rollbackFrom(winner, longhand);
      declaration = rollback.next(settled.kind);
    }
    return null;
  }

  private rollbackFrom(winner: LonghandDeclaration, longhand: Longhand): Rollback<LonghandDeclaration> {
    return new Rollback(this.input.declarations, winner, (other) => this.longhandOf(other) === longhand);
  }

  private substituted(declaration: LonghandDeclaration): LonghandDeclaration | null {
    const pending = declaration.value as PendingValue;
    if (pending.owner !== this.number) {
      const text = this.variables.expand(pending.template, pending.name);
      const parsed = text === null ? null : pending.parse(text);
      pending.current = typeof parsed === 'string' ? this.variables.refuse(parsed, pending.name) : parsed;
      pending.owner = this.number;
    }
    return pending.current?.[declaration.slot] ?? null;
  }

  private valueOf(longhand: Longhand, winner: LonghandDeclaration): unknown {
    if (winner.kind === ValueKind.Constant) return winner.value;
    const settled = this.settle(longhand, winner);
    const { group } = longhand;
    const kind = settled?.kind ?? (group.inherits ? ValueKind.Inherit : ValueKind.Initial);
    if (settled !== null && kind <= ValueKind.Relative) return settled.compute(this.surroundings);
    if (kind === ValueKind.Initial || this.input.parent === null) return this.initialValue(longhand, kind);
    if (longhand === FONT_SIZE) return null;
    if (!group.inherits) this.surroundings.dependencies |= Dependency.ExplicitInherit;
    return valueIn(this.parent, longhand);
  }

  private initialValue(longhand: Longhand, kind: ValueKind): unknown {
    if (longhand === FONT_SIZE) return kind === ValueKind.Initial ? 'medium' : null;
    return longhand === COLOR && this.surroundings.prefersDark() ? DARK_CANVAS_TEXT : longhand.initial;
  }

  private apply(longhand: Longhand): void {
    const winner = winners[longhand.id];
    if (winner !== null) this.builder.set(longhand, this.valueOf(longhand, winner));
  }

  private applyStep(step: Step): void {
    for (let index = 0; index < declaredCount; index++) if (STEPS[declared[index].id] === step) this.apply(declared[index]);
  }

  /** Logical properties were mapped by the parent's direction, and are mapped again if this element's differs. */
  private applyDirection(): void {
    this.apply(DIRECTION);
    if ((this.builder.get(DIRECTION) === 'rtl') === this.isRtl) return;
    this.isRtl = !this.isRtl;
    this.findWinners();
  }

  private applyColorScheme(): void {
    this.apply(COLOR_SCHEME);
    this.surroundings.colorScheme = this.builder.get(COLOR_SCHEME) as readonly string[];
    if (this.input.parent === null) this.builder.set(COLOR, this.initialValue(COLOR, ValueKind.Initial));
  }

  private applyFont(): void {
    const { builder } = this;
    this.applyStep(Step.Font);
    const size = winners[FONT_SIZE.id];
    applyFontSize(builder, size && (this.valueOf(FONT_SIZE, size) as FontSize | null), this.parent.font);
    this.shareFont();
    this.applySpacing(LETTER_SPACING, BY_FIELD.relativeLetterSpacing);
    this.applySpacing(WORD_SPACING, BY_FIELD.relativeWordSpacing);
    this.shareFont();
  }

  private applySpacing(spacing: Longhand, relative: Longhand): void {
    const winner = winners[spacing.id];
    const value = (winner === null ? valueIn(this.parent, spacing) : this.valueOf(spacing, winner)) as LengthPercentage;
    this.builder.set(relative, typeof value === 'number' ? null : value);
    this.builder.set(spacing, resolveLength(value, this.surroundings.font.fontSize));
  }

  private shareFont(): void {
    if (this.builder.hasChangedGroupOf(FONT_SIZE)) internFont(this.builder, this.input.environment);
    this.surroundings.font = this.builder.groupOf<FontGroup>(FONT_SIZE);
  }

  /** https://drafts.csswg.org/css-ui/#appearance-disabling-properties */
  private hasAuthorBackgroundOrBorder(): boolean {
    return this.input.declarations.some(({ origin, declarations }) => origin === 'author' && declarations.some((declaration) => {
      const own = declaration as LonghandDeclaration;
      if (own.ltr === null || own.kind >= ValueKind.Revert) return false;
      return DISABLES_APPEARANCE.test(own.ltr.name) && winners[this.longhandOf(own).id] === own;
    }));
  }

  private applyLineWidths(): void {
    const { builder } = this;
    for (const line of LINES) {
      const width = line[0];
      if (winners[line[1].id] === null) continue;
      const style = builder.get(line[1]);
      if (style === 'none' || style === 'hidden') continue;
      const winner = winners[width.id];
      const length = (winner === null ? width.initial : this.valueOf(width, winner)) as number;
      builder.set(width, snapLineWidth(length, this.input.environment.scale));
    }
  }
}

/** https://drafts.csswg.org/css-cascade-5/#value-stages, from cascaded to computed values. */
export function computeStyle(input: StyleInput): StyleResult {
  return new Computation(input).run();
}
