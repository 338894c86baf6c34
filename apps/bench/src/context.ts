import type { Browser } from '@playwright/test';
import type { BenchUser, Product } from './product.ts';

/** The shared state of all benchmarks. */
export interface BenchContext {
  product: Product;
  user: BenchUser;
  browser: Browser;
  rounds: number;
  /** Paths of the input files. */
  inputs: { pdfs: string[]; photo: string; text: string; csv: string; docxs: string[] };
}
