<script lang="ts" module>
  let typesetter: typeof import('./typeset.ts') | undefined = $state.raw();
</script>

<script lang="ts">
  const props: { tex: string; isDisplay: boolean } = $props();
  const { tex, isDisplay } = $derived(props);

  function renderFormula(element: HTMLElement) {
    if (typesetter) return typesetter.typesetFormula(tex, element, isDisplay);
    element.textContent = tex;
    import('./typeset.ts').then(
      (loaded) => (typesetter = loaded),
      () => {},
    );
  }
</script>

<span class={{ isDisplay }} {@attach renderFormula}></span>

<style>
  .isDisplay {
    display: block;
    padding-block: 0.25rem;
    overflow: auto hidden;
    text-align: center;

    :global(.katex-display) {
      margin: 0;
    }
  }
</style>
