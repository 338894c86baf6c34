/**
 * English function words. Question words are rare in documents, so inverse document frequency alone
 * would weigh them highly.
 */
export const stopWords = new Set(
  `a about above after all also am an and any are as at be because been before being between both
  but by could did do does doing for from had has have he her here his how i if in into is it its
  just like many me more most much my no not of off on only or other our out please s she should so
  some such than that the their them then there these they this those to us was we were what when
  where which who whom why with would you your`.split(/\s+/),
);
