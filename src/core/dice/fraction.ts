export function gcd(a: bigint, b: bigint): bigint {
  while (b) [a, b] = [b, a % b];
  return a < 0n ? -a : a;
}

/** "3/8" or "2", in lowest terms. The denominator is positive. */
export function ratioText({ numerator, denominator }: { numerator: bigint; denominator: bigint }): string {
  const divisor = gcd(numerator, denominator);
  return denominator === divisor
    ? `${numerator / divisor}`
    : `${numerator / divisor}/${denominator / divisor}`;
}

/** An exact, immutable ratio in lowest terms. */
export class Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;

  constructor(numerator: bigint, denominator: bigint) {
    if (denominator === 0n) throw new RangeError('A fraction cannot have a denominator of 0.');
    const divisor = gcd(numerator, denominator) * (denominator < 0n ? -1n : 1n);
    this.numerator = numerator / divisor;
    this.denominator = denominator / divisor;
  }

  plus(other: Fraction): Fraction {
    return new Fraction(
      this.numerator * other.denominator + other.numerator * this.denominator,
      this.denominator * other.denominator,
    );
  }

  minus(other: Fraction): Fraction {
    return this.plus(other.times(fraction(-1)));
  }

  times(other: Fraction): Fraction {
    return new Fraction(this.numerator * other.numerator, this.denominator * other.denominator);
  }

  /** The chance that it happens every one of `times` independent times. */
  power(times: number): Fraction {
    return new Fraction(this.numerator ** BigInt(times), this.denominator ** BigInt(times));
  }

  /** The chance that it does not happen. */
  complement(): Fraction {
    return fraction(1).minus(this);
  }

  abs(): Fraction {
    return this.numerator < 0n ? this.times(fraction(-1)) : this;
  }

  /** -1, 0 or 1, as this is less than, equal to or more than `other`. */
  compare(other: Fraction): number {
    return Math.sign(Number(this.minus(other).numerator));
  }

  /** For drawing only: it rounds. */
  toNumber(): number {
    return Number((this.numerator << 53n) / this.denominator) / 2 ** 53;
  }

  toString(): string {
    return ratioText(this);
  }
}

export function fraction(numerator: number | bigint, denominator: number | bigint = 1): Fraction {
  return new Fraction(BigInt(numerator), BigInt(denominator));
}
