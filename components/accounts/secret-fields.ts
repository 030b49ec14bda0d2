export const PASSWORD = {
  label: "Password",
  name: "password",
  type: "password",
  autoComplete: "current-password",
};

export const NEW_PASSWORD = {
  ...PASSWORD,
  autoComplete: "new-password",
  hint: "At least 8 characters. A few unrelated words work well.",
};

export const CODE = {
  label: "Code",
  name: "code",
  autoComplete: "one-time-code",
  hint: "From your authenticator app, or a recovery code.",
};
