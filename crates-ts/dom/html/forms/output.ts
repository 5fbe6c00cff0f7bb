import { FormControl } from './form-control.ts';

/** https://html.spec.whatwg.org/#the-output-element */
export class HTMLOutputElement extends FormControl {
  private defaultOverride: string | null = null;

  get type(): string {
    return 'output';
  }

  get defaultValue(): string {
    return this.defaultOverride ?? this.textContent;
  }

  set defaultValue(value: string) {
    if (this.defaultOverride === null) this.textContent = value;
    else this.defaultOverride = String(value);
  }

  get value(): string {
    return this.textContent;
  }

  set value(value: string) {
    this.defaultOverride = this.defaultValue;
    this.textContent = value;
  }

  override resetControl(): void {
    this.textContent = this.defaultValue;
    this.defaultOverride = null;
  }
}
