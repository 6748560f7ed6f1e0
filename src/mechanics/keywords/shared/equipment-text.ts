export const withToken = (token: string): string =>
  `When ~ enters, create a ${token} creature token, then attach ~ to it.`;
